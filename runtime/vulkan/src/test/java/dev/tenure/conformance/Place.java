package dev.tenure.conformance;

/** Where a shader reads a scalar, vector or matrix. The stride is that of a matrix's columns. */
record Place(int offset, int columnStride) {}
