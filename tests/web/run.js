// node run.js FOLDER ARGUMENT...: the command line of the page's own program, on the files in the
// present folder.
const fs = require('fs');
const path = require('path');

const [folder, ...words] = process.argv.slice(2);
const read = (name) => new Uint8Array(fs.readFileSync(path.resolve(folder, name)));

// Node would print the whole script, which is one line.
process.on('uncaughtException', (error) => {
  console.error(error.stack ?? error);
  process.exit(1);
});

require(path.resolve(folder, 'tankwars.js'))({
  arguments: words,
  wasmBinary: read('tankwars.wasm'),
  page: {
    reword: (text) => text,
    end(failure) {
      if (failure) console.error(`tankwars: ${failure}`);
      process.on('exit', () => (process.exitCode = failure ? 1 : 0));
    },
  },
  preRun: [({ FS }) => {
    FS.mkdir('/here');
    FS.mount(FS.filesystems.NODEFS, { root: '.' }, '/here');
    FS.chdir('/here');
  }],
});
