// What a failed start passes on to the next. The history's state survives a reload even without storage.

export function distrust(urls) {
  history.replaceState({ ...history.state, distrusted: urls }, "");
}

/** The URLs that this start should not take from the browser's cache. */
export function takeDistrusted() {
  const urls = history.state?.distrusted ?? [];
  if (urls.length) distrust([]);
  return urls;
}
