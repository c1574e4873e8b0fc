// The page takes no tap for 400 ms after a screen appears, which a test would wait out at every step.
// A test of that guard stops the page's clock, which replaces this function too.
{
  const { setTimeout } = window;
  window.setTimeout = (action, ms, ...more) =>
    setTimeout(action, `${action}`.includes('"settling"') ? ms / 8 : ms, ...more);
}
