// Turns `maze` code fences into widgets, now and whenever a page adds one.

/** What Markdown tools make of one: CommonMark, Sphinx, GitHub and Jekyll, and Pandoc, MkDocs and reveal.js. */
const FENCE =
  "pre > code:is(.language-maze, .lang-maze, .maze), pre:is(.language-maze, .maze), div:is(.highlight-maze, .language-maze):has(pre)";

/** Classes that style a fence as code. Any other is the author's, such as reveal.js's `r-stretch` or `fragment`. */
const CODE_CLASS = /^(maze|lang(uage)?-.*|highlight(er)?(-.*)?|hljs.*|code-wrapper|sourceCode)$/;

function upgrade(fence: Element): void {
  if (!fence.isConnected || fence.closest("maze-walk")) return;
  const block = fence.matches("code") ? (fence.parentElement as Element) : fence;
  const widget = document.createElement("maze-walk");
  // Hosts put copy buttons beside the code.
  const code = block.querySelector("code") ?? block.querySelector("pre") ?? block;
  widget.textContent = code.textContent;
  for (const { classList, attributes } of [code, block]) {
    widget.classList.add(...[...classList].filter((name) => !CODE_CLASS.test(name)));
    for (const { name, value } of attributes)
      if (/^data-[\w-]+$/.test(name)) widget.setAttribute(name, value);
  }
  if (block.id) widget.id = block.id;
  block.replaceWith(widget);
}

function upgradeWithin(node: Node): void {
  if (!(node instanceof Element)) return;
  for (const fence of [node.closest(FENCE) ?? [], ...node.querySelectorAll(FENCE)].flat()) upgrade(fence);
}

export function upgradeFences(): void {
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", upgradeFences, { once: true });
    return;
  }
  upgradeWithin(document.documentElement);
  new MutationObserver((records) => {
    for (const { addedNodes } of records) addedNodes.forEach(upgradeWithin);
  }).observe(document.documentElement, { childList: true, subtree: true });
}
