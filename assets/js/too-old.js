// Only browsers without modules (before 2018) fetch this, so it is written for them.

import { languageOf } from "./shared/language-tag.js";

var data = JSON.parse(document.getElementById("loading-data").textContent);
var language = languageOf(navigator.language, data.codes) || "en";
document.documentElement.lang = language;
document.getElementById("game").setAttribute("data-phase", "failed");
document.getElementById("game").setAttribute("aria-busy", "false");
document.getElementById("loading-message").textContent = data.texts[language].too_old;
