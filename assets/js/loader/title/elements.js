// Keeps the page like a tree of nodes, as game/web/elements.py does later with these same elements.

const BLANK = { attributes: {}, style: "", text: "", svg: "", children: [] };

function update(element, node, old = BLANK) {
  for (const name of Object.keys({ ...old.attributes, ...node.attributes })) {
    const [attribute, value] = [name.replaceAll("_", "-"), node.attributes[name]];
    if (value === undefined) element.removeAttribute(attribute);
    else if (value !== old.attributes[name]) element.setAttribute(attribute, value);
  }
  if (node.style !== old.style) element.style.cssText = node.style;
  if (node.text !== old.text) element.textContent = node.text;
  if (node.svg !== old.svg) element.innerHTML = node.svg; // our own drawing, never anything that was typed
  updateChildren(element, node.children, old.children);
}

export function updateChildren(parent, nodes, oldNodes) {
  const nameOf = (node, index) => node.key || `${index} ${node.tag}`;
  const names = nodes.map(nameOf);
  const kept = new Map(oldNodes.map((old, index) => [nameOf(old, index), [parent.children[index], old]]));
  for (const [name, [element]] of kept) if (!names.includes(name)) element.remove();
  nodes.forEach((node, index) => {
    const [element, old] = kept.get(names[index]) ?? [document.createElement(node.tag)];
    update(element, node, old);
    if (!old) parent.insertBefore(element, parent.children[index] ?? null);
  });
}
