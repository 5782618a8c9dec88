/** A browser runs no module in a page that was opened as a file, so this one is not a module. */

if (location.protocol === "file:") {
  document.body.setAttribute("data-cannot-start", "");
  document.getElementById("needs-host")?.removeAttribute("hidden");
}
