// Names a tag's save by where the tag is: PAGE#PATH. game/present/storage/slots.py knows the older names.

// What newsletters, adverts and social sites add to a link. It is the same page without them.
const TRACKING =
  /^(utm_.*|mc_.*|mtm_.*|pk_.*|gad_.*|_g[al]|_+hs.*|.*clid|[gw]braid|igsh(id)?|mibextid|mkt_tok|srsltid|ref(_src)?|si)$/i;

/** A page's address, without what differs between two visits to the same page. */
function pageName({ host, pathname, search }) {
  const kept = [...new URLSearchParams(search)].filter(([name]) => !TRACKING.test(name));
  const query = String(new URLSearchParams(kept.sort()));
  return `${host}${pathname.replace(/\/index\.(html?|php)$/, "/")}${query && "?"}${query}`;
}

/** An element's id if it is the first to have it, or else its position among its kind. */
function ownName(element) {
  // Adverts come and go in frames too, but seldom in srcdoc frames.
  const kind = element.hasAttribute("srcdoc") ? "[srcdoc]" : CSS.escape(element.localName);
  const alike = [...element.getRootNode().querySelectorAll(kind)];
  const isFirst = alike.find(({ id }) => id === element.id) === element;
  return (isFirst && element.id) || alike.indexOf(element);
}

/** The page, and each shadow root and frame without an address of its own that lies around the element. */
function surroundings(element) {
  const step = (kind, outer) => `${surroundings(outer)}${kind}:${encodeURIComponent(ownName(outer))}/`;
  const root = element.getRootNode();
  if (root !== element.ownerDocument) return step("shadow", root.host);
  const { location, frameElement } = root.defaultView;
  // A document that a script has written has its parent's address.
  const hasAddress = !frameElement || (/^https?:/.test(frameElement.src) && !frameElement.srcdoc);
  return hasAddress ? `${pageName(location)}#` : step("frame", frameElement);
}

export const saveName = (tag) => `${surroundings(tag)}${ownName(tag)}`;
