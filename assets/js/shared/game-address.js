const encoded = (pairs) => String(new URLSearchParams(pairs)).replace(/%2C/g, ",");

/** The game's address with these `parameters`, as pairs. Names follow the #, which no server is sent. */
export function gameAddress(site, parameters) {
  const address = new URL(site);
  address.search = encoded(parameters.filter(([name]) => name !== "names"));
  address.hash = encoded(parameters.filter(([name]) => name === "names"));
  return address.href;
}
