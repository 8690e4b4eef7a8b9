function savedLanguage() {
  try {
    return JSON.parse(localStorage.getItem("lecker-lava:settings")).lang;
  } catch {
    return null; // nothing saved, or storage is denied
  }
}

function askedLanguage() {
  const parameters = [...new URLSearchParams(location.search)];
  return parameters.find(([name]) => name.trim().toLowerCase() === "lang")?.[1];
}

/** The first language we have of: the address's, the saved one, the browser's. */
export function chooseLanguage(available) {
  const wishes = [askedLanguage(), savedLanguage(), ...navigator.languages];
  const codes = wishes.map((wish) => String(wish).trim().toLowerCase().split("-")[0]);
  return codes.find((code) => available.includes(code)) ?? "en";
}
