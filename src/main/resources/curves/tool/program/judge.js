// Starts the solution named in the argument, and lets it see what it sees on a judge: Linux, and a large stack.
const fs = require('fs');
const stream = require('stream');
const threads = require('worker_threads');
const solution = require('path').resolve(process.argv[2]);

function define(object, name, get) {
  let value;
  Object.defineProperty(object, name, { get: () => value || (value = get()), configurable: true });
}

// A worker's own streams go through the main thread. These go straight to the system, as a process's do.
function useTheStreamsOfTheProcess() {
  const writer = (fd) => new stream.Writable({
    write(chunk, encoding, done) {
      fs.writeSync(fd, chunk);
      done();
    },
  });
  define(process, 'stdin', () => fs.createReadStream(null, { fd: 0, autoClose: false }));
  define(process, 'stdout', () => Object.assign(writer(1), { fd: 1 }));
  define(process, 'stderr', () => Object.assign(writer(2), { fd: 2 }));
}

if (process.platform === 'win32' && threads.isMainThread) {
  // On Windows the main thread's stack is fixed inside node.exe, but a worker's can be chosen.
  new threads.Worker(__filename, { argv: [solution], resourceLimits: { stackSizeMb: 64 } })
    .on('exit', (status) => { process.exitCode = status; });
} else {
  if (!threads.isMainThread) {
    useTheStreamsOfTheProcess();
  }
  const os = require('os');
  define(os, 'EOL', () => '\n');
  os.type = () => 'Linux';
  define(process, 'platform', () => 'linux');
  process.argv.splice(1, 2, solution);
  require('module').runMain();
}
