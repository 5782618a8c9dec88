// Evaluated in the table page by looks.py. Lists what is wrong with the layout.
(mayScroll) => {
  const faults = [];
  const dialog = document.querySelector("dialog[open]");
  const root = dialog ?? document.querySelector("main");
  // The Play menu lists any number of games.
  mayScroll ||= Boolean(root.querySelector(".lists h3"));
  const box = (element) => element.getBoundingClientRect();
  const name = (element) =>
    `${element.getAttribute("class") ?? element.localName} "${element.ariaLabel ?? element.textContent.trim().slice(0, 30)}"`;
  // Lists of any length have a frame of their own to scroll in.
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (element) =>
        element.checkVisibility() &&
        !element.closest(".spoken, .lists *, .log *, .score-rows *, .why *"),
    );

  const boxesOfText =
    ".contents, .bubble, .status, .button, .tool, .score, .side b, .score-pad, .sum, .tally, .feed-notice";
  const frames = [document.documentElement, root, ...shown(boxesOfText)];
  const scrolls = (frame) =>
    frame === document.documentElement || getComputedStyle(frame).overflowY === "auto";
  for (const frame of frames) {
    const isTall = frame.scrollHeight > frame.clientHeight + 1 && !(mayScroll && scrolls(frame));
    if (isTall || frame.scrollWidth > frame.clientWidth + 1) {
      faults.push(`overflows: ${name(frame)}`);
    }
  }

  for (const element of shown("button, a, input, select, p, h2, table, img, .card")) {
    const { left, top, right, bottom } = box(element);
    const isOutOfReach = !mayScroll && (top < -1 || bottom > innerHeight + 1);
    if (left < -1 || right > innerWidth + 1 || isOutOfReach) {
      faults.push(`off the screen: ${name(element)}`);
    }
  }

  for (const list of shown(".lists.first, .log, .score-rows, .why")) {
    if (list.clientHeight < 44) faults.push(`squashed: ${name(list)}`);
  }

  for (const title of root.querySelectorAll(".lists .name > *")) {
    if (title.scrollWidth > title.clientWidth + 1) faults.push(`clipped: ${name(title)}`);
  }

  // At large text sizes, the list that a select opens shows what its box can't.
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  for (const select of mayScroll ? [] : shown("select")) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } =
      getComputedStyle(select);
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    canvas.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    for (const { text } of select.options) {
      if (canvas.measureText(text).width > room + 1) faults.push(`clipped: option "${text}"`);
    }
  }

  const parts = shown(
    ".bar > *, .avatar, .name, .backs, .bubble, .score-pad, .tool, .piles, .status > *, .count > *, .row, .shown > p, .sum, .tally, .actions .button, .entry-panel > section",
  );
  const pairs = [
    ...parts.flatMap((one, place) => parts.slice(place + 1).map((other) => [one, other])),
    ...shown(".feed-notice").flatMap((notice) =>
      [...parts, ...shown("button, .card")].map((other) => [notice, other]),
    ),
  ];
  for (const [one, other] of pairs) {
    const [a, b] = [box(one), box(other)];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (across > 1 && down > 1 && !one.contains(other))
      faults.push(`${name(one)} covers ${name(other)}`);
  }

  if (innerHeight > innerWidth) {
    for (const target of shown("button, a, input, select")) {
      const { width, height } = box(target);
      if (Math.min(width, height) < 43.9 && !target.closest(".deal-badge")) {
        faults.push(`${Math.round(width)} by ${Math.round(height)} px: ${name(target)}`);
      }
    }
  }
  return faults;
};
