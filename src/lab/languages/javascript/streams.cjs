// The standard streams that the user's code sees.
'use strict';

const fs = require('fs');

/** @type {Record<string, any>} */
const streams = {};
let isMuted = false;

/** @type {(name: string, open: () => unknown) => void} replaces a stream of `process`, once it is used */
function provide(name, open) {
  if (streams[name]) streams[name].destroy();
  streams[name] = undefined;
  Object.defineProperty(process, name, { configurable: true, get: () => (streams[name] = streams[name] || open()) });
}

/** Node's own streams lose what a pipe has not taken yet at `process.exit()`. */
function makeOutputSynchronous() {
  for (const [name, fd] of Object.entries({ stdout: 1, stderr: 2 })) {
    /** @type {(bytes: Buffer, encoding: string, done: () => void) => void} */
    const write = (bytes, _, done) => {
      if (!isMuted) fs.writeFileSync(fd, bytes);
      done();
    };
    provide(name, () => Object.assign(new (require('stream').Writable)({ write }), { fd }));
  }
}

/** @param {boolean} wanted */
function mute(wanted) {
  isMuted = wanted;
}

/** @type {(descriptorPath: string, streamPath?: string) => void} */
function redirectStdin(descriptorPath, streamPath = descriptorPath) {
  fs.closeSync(0);
  fs.openSync(descriptorPath, 'r');
  provide('stdin', () => fs.createReadStream(streamPath));
}

/** Makes reading stdin fail, under any of its names: a directory cannot be read. */
const forbidStdin = () => redirectStdin('/', '/dev/null');

/** A worker's `process.stdin` is not the process's. */
const giveWorkerStdin = () => provide('stdin', () => fs.createReadStream('', { fd: 0 }));

module.exports = { forbidStdin, giveWorkerStdin, makeOutputSynchronous, mute, redirectStdin };
