/** Gives a browser below the floor a sentence in place of a broken page. It must run in any browser. */
{
  const chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  const firefox = /Firefox\/(\d+)/.exec(navigator.userAgent);
  // An iPad doesn't always name its version, but aspect-ratio came with Safari 15.
  const recent = typeof CSS !== "undefined" && CSS.supports("aspect-ratio", "1");
  if (!recent || Number(chrome ? chrome[1] : 100) < 100 || Number(firefox ? firefox[1] : 102) < 102) {
    document.body.innerHTML =
      '<main><h1 class="notice">This browser is too old for Wordhall, which needs Safari 15, Chrome 100, Firefox 102 or newer.</h1></main>';
    const request = new XMLHttpRequest();
    request.addEventListener("load", {
      handleEvent: function translate() {
        if (request.status === 200)
          document.getElementsByTagName("h1")[0].textContent = JSON.parse(request.responseText)[
            "link.tooOld"
          ];
      },
    });
    request.open("GET", "locales/".concat(navigator.language.slice(0, 2), ".first.json"));
    request.send();
  }
}
