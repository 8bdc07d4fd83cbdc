// Loads the game if the browser can run it. Old browsers must be able to read this file.
(function () {
  // A WebAssembly module with one function, which makes a vector of 128 bits.
  var vectors = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  var text = document.getElementById('cover-text');
  if (!window.WebAssembly || !WebAssembly.validate(new Uint8Array(vectors))) {
    text.textContent = 'This browser is too old for the game, which needs WebAssembly with vectors. ' +
      'Chrome and Edge have that from version 91, Firefox from 89, and Safari from 16.4.';
  } else if (location.protocol === 'file:') {
    text.textContent = 'Browsers run this page only from a web server. In its folder, run ' +
      '"python3 -m http.server", and open the address that it prints.';
  } else {
    var script = document.createElement('script');
    script.type = 'module';
    script.src = 'page.js';
    script.onerror = function () {
      text.textContent = 'The game could not be loaded. Reload the page to try again.';
    };
    document.body.appendChild(script);
  }
})();
