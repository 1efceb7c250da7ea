// Finds what overlaps, is cut off or scrolls.

/** Runs in the page, and lists its faults in words. */
export function layoutFaults({ mayScrollDown } = {}) {
  const faults = [];
  const name = (element) => element.id || element.ariaLabel || element.textContent.trim().slice(0, 20) || element.tagName;
  const box = (element) => element.getBoundingClientRect();
  const isSeen = (element) => box(element).width > 2 && box(element).height > 2 && !element.closest("#typing:not(:focus-within)");
  const seen = (selector, root = document) => [...root.querySelectorAll(selector)].filter(isSeen);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isOffScreen = ({ left, top, right, bottom }) => left < -0.5 || right > innerWidth + 0.5 || (!mayScrollDown && (top < -0.5 || bottom > innerHeight + 0.5));

  const dialog = document.querySelector("dialog[open]");
  const parts = dialog ? [dialog] : seen("h1, #toolbar, #variations, #controls .card:not(#typing), #shelf, #doors");
  const holes = dialog ? [] : seen("[data-hole]");
  for (const element of [...parts, ...holes].filter((element) => isOffScreen(box(element)))) faults.push(`${name(element)} is off the screen`);
  parts.forEach((part, place) => {
    // Where the page scrolls, the card passes under the shelf.
    const isSticky = (element) => getComputedStyle(element).position === "sticky";
    const covered = [...parts.slice(place + 1), ...holes].find((other) => !isSticky(other) && !part.contains(other) && overlap(box(part), box(other)));
    if (covered) faults.push(`${name(part)} overlaps ${name(covered)}`);
  });
  for (const rule of dialog ? [] : seen("#rules-label")) {
    const covered = [...parts, ...holes].find((other) => overlap(box(rule), box(other)));
    if (covered || isOffScreen(box(rule))) faults.push(`${name(rule)} ${covered ? `overlaps ${name(covered)}` : "is off the screen"}`);
  }
  const root = dialog ?? document.querySelector("main");
  for (const element of seen(".card, #shelf, #doors, .seat-choices, #review-tools, li, .sheet, button:not([data-hole])", root)) {
    const spillsDown = !element.matches(".sheet") && element.scrollHeight > element.clientHeight + 2;
    if (element.scrollWidth > element.clientWidth + 1 || spillsDown) faults.push(`${name(element)} is too small for its contents`);
    if (element.matches("button") && box(element).height < 43.9) faults.push(`${name(element)} is under 44 px high`);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    const isSmall = parseFloat(getComputedStyle(holder).fontSize) < 12;
    if (isSmall && texts.currentNode.data.trim() && isSeen(holder)) faults.push(`${name(holder)} is under 12 px`);
  }
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || (!mayScrollDown && page.scrollHeight > innerHeight)) faults.push("the page scrolls");
  if (parseFloat(getComputedStyle(document.querySelector("#seen")).fontSize) < 16) faults.push("the status is under 16 px");
  return faults;
}
