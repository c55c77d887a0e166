// What the drivers share. Each has page.html in three frames: on a wide screen, without scripts, and on a phone.
function reader() {
  const [page, scriptless, narrow] = [0, 1, 2].map((index) => frames[index].document);
  const search = page.getElementById("search");
  const visible = (root, selector) => [...root.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  return {
    page,
    scriptless,
    visible,
    texts: (selector) => visible(page, selector).map((part) => part.textContent),
    press: (key) => page.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })),
    type(words) {
      search.value = words;
      search.dispatchEvent(new Event("input"));
    },
    // By how many pixels each screen would scroll sideways, with everything unfolded.
    overflow: () =>
      [page, narrow].map(({ documentElement: root }) => {
        root.querySelectorAll("details").forEach((folded) => (folded.open = true));
        return root.scrollWidth - root.clientWidth;
      }),
    report: (seen) => (document.querySelector("output").textContent = encodeURIComponent(JSON.stringify(seen))),
  };
}
