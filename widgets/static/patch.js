// Changing as little of the page as will do. Styling new elements is most of what a click costs.

// Python puts a seam between the elements of a picture or a log. Most stay as they were.
function patch(part, markup) {
  const pieces = markup.split("<!---->");
  const old = part.pieces;
  part.pieces = pieces.length > 1 ? pieces : null;
  if (!part.pieces || !old) return void (part.innerHTML = pieces.join(""));

  const kept = new Map(old.map((piece) => [piece, []]));
  [...part.children].forEach((element, at) => kept.get(old[at]).push(element));
  const found = pieces.map((piece) => kept.get(piece)?.shift());
  const unused = new Set([...kept.values()].flat());
  const spare = [...part.children].filter((element) => unused.has(element));
  const workshop = part.cloneNode();
  workshop.innerHTML = pieces.filter((_, at) => !found[at]).join("");
  const fresh = [...workshop.children];

  const wanted = found.map((element) => {
    if (element) return element;
    const isAlike = part.ownerSVGElement && spare[0]?.nodeName === fresh[0].nodeName;
    return isAlike ? reshape(spare.shift(), fresh.shift()) : fresh.shift();
  });
  for (const gone of spare) gone.remove();
  wanted.forEach((element, at) => {
    if (part.children[at] !== element) part.insertBefore(element, part.children[at] ?? null);
  });
}

// Makes a drawn node like a new one of the same kind.
function reshape(node, model) {
  if (node.isEqualNode(model)) return node;
  if (node.nodeType === Node.TEXT_NODE) return Object.assign(node, { data: model.data });
  for (const name of node.getAttributeNames()) {
    if (!model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const [own, wanted] = [[...node.childNodes], [...model.childNodes]];
  wanted.forEach((child, at) => {
    if (!own[at]) node.append(child);
    else if (own[at].nodeName === child.nodeName) reshape(own[at], child);
    else own[at].replaceWith(child);
  });
  for (const gone of own.slice(wanted.length)) gone.remove();
  return node;
}
