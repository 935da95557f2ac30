/** The OpenGL backend of Tenure's RHI. */
module dev.tenure.opengl {
  requires transitive dev.tenure.memory;
  requires org.lwjgl;
  requires org.lwjgl.opengl;

  exports dev.tenure.opengl;

  provides dev.tenure.rhi.RhiBackend with
      dev.tenure.opengl.internal.OpenGlBackend;
}
