// The buttons that save a section's picture or table.

function download(address, id, suffix) {
  const name = page.title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...name.join("-")].slice(0, 40).join("") || "wordmill";
  elementWith("a", { href: address, download: `${stem}-${id}.${suffix}` }).click();
}

/** makeFile() gives the address of the file's content, or nothing if it has failed and said so. */
function addSaveButton(section, id, suffix, makeFile) {
  const heading = section.querySelector("h2");
  if (!section.querySelector(".save")) {
    heading.after(classed("save", element("div", say("Save"))));
  }
  const saver = button(suffix.toUpperCase(), async () => {
    const address = await makeFile();
    if (address) {
      download(address, id, suffix);
    }
  });
  saver.id = `${id}-${suffix}`;
  saver.title = say("Save “{0}” as {1}", heading.textContent, suffix.toUpperCase());
  saver.setAttribute("aria-label", saver.title);
  section.querySelector(".save").append(saver);
}
