// Every text of the page that a player can see or hear, but for code samples.
() => {
  const attributes = [
    "alt",
    "aria-description",
    "aria-label",
    "aria-roledescription",
    "aria-valuetext",
    "placeholder",
    "title",
  ];
  const texts = [document.querySelector("meta[name=description]").content];
  for (const element of document.querySelectorAll(":not(code, code *, script, style, noscript)")) {
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    texts.push(...attributes.map((name) => element.getAttribute(name) ?? ""));
    if (element instanceof SVGElement) continue;
    for (const pseudoElement of ["::before", "::after"]) {
      texts.push(...(getComputedStyle(element, pseudoElement).content.match(/".*?"/g) ?? []));
    }
  }
  // While scripts are on, its markup is held as text.
  for (const { textContent } of document.querySelectorAll("noscript")) {
    texts.push(textContent.replace(/<.*?>/g, ""));
  }
  return texts.map((text) => text.trim()).filter(Boolean);
};
