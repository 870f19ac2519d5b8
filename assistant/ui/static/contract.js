// Find a span of the contract's text on the page, and bring it beside what points at it.

const byId = (id) => document.getElementById(id);

// The text node and offset that lie `characters` into a paragraph. Python counts a character
// outside the Basic Multilingual Plane as one, and the DOM as two.
function pointIn(paragraph, characters) {
  const nodes = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const letters = Array.from(nodes.currentNode.data);
    if (characters <= letters.length) {
      return [nodes.currentNode, letters.slice(0, Math.max(characters, 0)).join("").length];
    }
    characters -= letters.length;
  }
  return [paragraph, paragraph.childNodes.length];
}

// Scroll `pane` until `box` is level with `beside`, as nearly as leaves all of it in view.
function scrollLevel(pane, box, beside) {
  const frame = pane.getBoundingClientRect();
  const level = beside?.top ?? beside?.getBoundingClientRect().top ?? frame.top;
  const top = Math.max(frame.top + 16, Math.min(level, frame.bottom - box.height - 24));
  pane.scrollBy({ top: box.top - top });
}

function showWords(start, end, beside) {
  const paragraphs = Array.from(document.querySelectorAll(".paper [data-from]")).filter(
    ({ dataset }) => Number(dataset.from) < end && start < Number(dataset.to),
  );
  if (!paragraphs.length) return;
  const ranges = paragraphs.map((paragraph) => {
    const range = new Range();
    range.setStart(...pointIn(paragraph, start - paragraph.dataset.from));
    range.setEnd(...pointIn(paragraph, end - paragraph.dataset.from));
    return range;
  });
  const { top } = ranges[0].getBoundingClientRect();
  const { bottom } = ranges.at(-1).getBoundingClientRect();
  scrollLevel(byId("contract"), { top, height: bottom - top }, beside);
  CSS.highlights?.set("cited", new Highlight(...ranges));
}
