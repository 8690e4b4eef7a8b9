document.getElementById("address").textContent = new URL("embed.js", location.href);

for (const type of ["ready", "turn", "gameover"]) {
  document.querySelector("lecker-lava").addEventListener(type, ({ detail }) => {
    document.getElementById("event").textContent = `${type} ${JSON.stringify(detail)}`;
  });
}
