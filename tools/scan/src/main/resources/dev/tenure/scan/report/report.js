"use strict";

const search = document.querySelector("nav input[type=search]");
const boxes = [...document.querySelectorAll("nav input[type=checkbox]")];
const findings = [...document.querySelectorAll("article")];

function filter() {
  const checks = new Set(boxes.filter((box) => box.checked).map((box) => box.value));
  const words = search.value.toLowerCase().split(/\s+/);
  for (const finding of findings) {
    const text = finding.textContent.toLowerCase();
    finding.hidden = !checks.has(finding.dataset.check) || !words.every((word) => text.includes(word));
  }
  const shown = findings.filter((finding) => !finding.hidden).length;
  document.querySelector("nav output").value = `${shown} of ${findings.length} shown`;
}

if (search) {
  document.querySelector("nav").addEventListener("input", filter);
  filter();
}
