// Sorts, filters and opens the rows of a profile's tables. Names enter the page only as text.
(() => {
  "use strict";
  const section = document.getElementById("kernels");
  const data = JSON.parse(section.querySelector("script[type='application/json']").textContent);
  const filter = section.querySelector("input[type=search]");

  // For each column, what a row is sorted by.
  const sortKeys = [
    (row) => row.label,
    (row) => row.calls,
    (row) => row.share,
    (row) => row.share,
    (row) => row.budget,
    (row) => row.element.cells[5].textContent,
  ];

  const tables = Object.fromEntries([...section.querySelectorAll("[data-by]")].map((box) => {
    const body = box.querySelector("tbody");
    const rows = [...body.rows].map((element, i) => (
      { ...data[box.dataset.by][i], element, label: element.cells[0].textContent, detail: null }));
    return [box.dataset.by, { box, body, rows }];
  }));

  function add(parent, tag, text = "", attributes = {}) {
    const isDrawn = tag === "svg" || parent instanceof SVGElement;
    const child = isDrawn ? document.createElementNS("http://www.w3.org/2000/svg", tag)
                          : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
    child.textContent = text;
    return parent.appendChild(child);
  }

  function drawCurve(parent, row) {
    const x = (sms) => 52 + (350 * sms) / data.sms;
    const y = (percent) => 180 - 1.65 * percent;
    const svg = add(parent, "svg", "", { viewBox: "0 0 420 222", role: "img" });
    add(svg, "title", `The curve of ${row.label}`);
    const level = (percent, kind) => add(svg, "path", "", { d: `M52 ${y(percent)}H402`, class: kind });
    for (const percent of [0, 25, 50, 75, 100]) {
      level(percent, "grid");
      add(svg, "text", percent, { x: 46, y: y(percent) + 4, "text-anchor": "end" });
    }
    level(data.percent, "aim");
    for (const quarter of [0, 1, 2, 3, 4]) {
      const sms = Math.round((data.sms * quarter) / 4);
      add(svg, "text", sms, { x: x(sms), y: 196 });
    }
    add(svg, "text", "Number of SMs", { x: 227, y: 216 });
    add(svg, "text", "Share of its best rate (%)", { transform: "translate(14 98) rotate(-90)" });

    const steps = row.points.map(([sms, percent, , isAfterGap], i) => (
      `${i === 0 || isAfterGap ? "M" : "L"}${x(sms)} ${y(percent)}`));
    add(svg, "path", "", { d: steps.join(""), class: "line" });
    for (const [sms, percent, time] of row.points) {
      const at = { cx: x(sms), cy: y(percent) };
      if (sms === row.budget) add(svg, "circle", "", { ...at, r: 7, class: "ring" });
      add(add(svg, "circle", "", { ...at, r: 3.5 }), "title", `${sms} SMs: ${time}, ${percent}%`);
    }
  }

  function toggle(row) {
    row.element.setAttribute("aria-expanded", !row.detail);
    if (row.detail) {
      row.detail.remove();
      row.detail = null;
      return;
    }
    row.detail = Object.assign(document.createElement("tr"), { className: "detail" });
    const box = add(add(row.detail, "td", "", { colspan: sortKeys.length }), "div");
    if (row.points.length > 0) drawCurve(box, row);
    const words = add(box, "div");
    add(words, "p", row.evidence);
    if (row.name) add(words, "code", row.name);
    const list = add(words, "ul");
    for (const index of row.members) {
      const [label, , , share, budget] = [...tables.kernel.rows[index].element.cells];
      add(list, "li", `${label.textContent}: ${share.textContent}; SMs: ${budget.textContent}`);
    }
    row.element.after(row.detail);
    row.detail.scrollIntoView({ block: "nearest" });
  }

  function sort({ box, body, rows }, heading) {
    const key = sortKeys[heading.cellIndex];
    const was = heading.getAttribute("aria-sort");
    const isAscending = was ? was === "descending" : !heading.classList.contains("r");
    for (const other of box.querySelectorAll("th")) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", isAscending ? "ascending" : "descending");

    const { compare } = new Intl.Collator("en", { numeric: true });
    const order = (a, b) => (typeof a === "string" ? compare(a, b) : a - b) * (isAscending ? 1 : -1);
    const known = rows.filter((row) => key(row) !== null).sort((a, b) => order(key(a), key(b)));
    const sorted = [...known, ...rows.filter((row) => key(row) === null)];
    body.replaceChildren();  // moving rows one by one takes quadratic time
    for (const row of sorted) body.append(...[row.element, row.detail].filter(Boolean));
  }

  function show() {
    const by = section.querySelector("input[name=by]:checked").value;
    for (const [noun, { box }] of Object.entries(tables)) box.hidden = noun !== by;
    const words = filter.value.toLowerCase().split(/\s+/);
    const { rows } = tables[by];
    let [count, share] = [0, 0];
    for (const row of rows) {
      // A label has only the start of a long name.
      const kernels = by === "name" ? row.members.map((index) => tables.kernel.rows[index]) : [row];
      const text = [row.label, ...kernels.map((kernel) => kernel.name)].join(" ").toLowerCase();
      row.element.hidden = !words.every((word) => text.includes(word));
      if (row.detail) row.detail.hidden = row.element.hidden;
      if (row.element.hidden) continue;
      count += 1;
      share += row.share;
    }
    section.querySelector("output").textContent =
      `${count} of ${rows.length} rows, with ${(100 * share).toFixed(1)}% of the time`;
  }

  function makeButton(element, action) {
    element.tabIndex = 0;
    element.onclick = action;
    element.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      action();
    };
  }

  for (const table of Object.values(tables)) {
    const headings = table.box.querySelectorAll("th");
    headings[3].setAttribute("aria-sort", "descending");
    for (const heading of headings) makeButton(heading, () => sort(table, heading));
    for (const row of table.rows) makeButton(row.element, () => toggle(row));
  }
  section.querySelector(".controls").addEventListener("input", show);
  addEventListener("pageshow", show);  // also after Back, when the browser has refilled the controls
})();
