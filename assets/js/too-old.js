// Only browsers without modules (before 2018) fetch this, so it is written for them.
var catalogues = JSON.parse(document.getElementById("loading-data").textContent).texts;
var texts = catalogues[navigator.language.slice(0, 2)] || catalogues.en;
document.getElementById("game").setAttribute("data-phase", "failed");
document.getElementById("game").setAttribute("aria-busy", "false");
document.getElementById("loading-message").textContent = texts.too_old;
