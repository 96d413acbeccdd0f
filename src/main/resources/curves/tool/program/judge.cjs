// Starts the solution named in the argument, and lets it see what it sees on a judge: Linux, and a large stack.
// Its name ends in .cjs so that it also works when package.json is set for an ES module.
const fs = require('fs');
const threads = require('worker_threads');
const solution = require('path').resolve(process.argv[2]);

function define(object, name, get) {
  let value;
  Object.defineProperty(object, name, { get: () => value || (value = get()), configurable: true });
}

// A worker's own streams go through the main thread. These go straight to the system, as a process's do.
function useTheStreamsOfTheProcess() {
  define(process, 'stdin', () => fs.createReadStream(null, { fd: 0, autoClose: false }));
  for (const [output, fd] of [[process.stdout, 1], [process.stderr, 2]]) {
    output.fd = fd;
    output._writev = (pieces, done) => {
      pieces.forEach((piece) => fs.writeSync(fd, Buffer.from(piece.chunk)));
      done();
    };
  }
}

// Otherwise process.exit() drops the output that did not fit into the pipe.
function waitUntilEachWriteIsDone() {
  for (const output of [process.stdout, process.stderr]) {
    if (output._handle) {
      output._handle.setBlocking(true);
    }
  }
}

if (process.platform === 'win32' && threads.isMainThread) {
  // On Windows the main thread's stack is fixed inside node.exe, but a worker's can be chosen.
  new threads.Worker(__filename, { argv: [solution], resourceLimits: { stackSizeMb: 64 } })
    .on('exit', (status) => { process.exitCode = status; });
} else {
  if (threads.isMainThread) {
    waitUntilEachWriteIsDone();
  } else {
    useTheStreamsOfTheProcess();
  }
  const os = require('os');
  define(os, 'EOL', () => '\n');
  os.type = () => 'Linux';
  define(process, 'platform', () => 'linux');
  process.argv.splice(1, 2, solution);
  require('module').runMain();
}
