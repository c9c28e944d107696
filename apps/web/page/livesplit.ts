// Drives LiveSplit's WebSocket server, on this computer alone. It connects only once the shell has something to say.
import { tell } from "./notices.ts";

const address = "ws://127.0.0.1:16834/livesplit";

let socket: WebSocket | undefined;
let waiting: string[] = [];

function connect(): WebSocket {
  const fresh = new WebSocket(address);
  fresh.addEventListener("open", () => {
    for (const command of waiting.splice(0)) fresh.send(command);
  });
  fresh.addEventListener("close", () => {
    socket = undefined;
    waiting = [];
    tell("LiveSplit does not answer. Start its WebSocket server, and then a new run.", "trouble");
  });
  return fresh;
}

/** The server takes one command in each message. If it has gone, only a new run tries again. */
export function tellLiveSplit(lines: string) {
  const commands = lines.split("\r\n").filter(Boolean);
  if (commands[0] === "reset") socket ??= connect();
  if (socket?.readyState === WebSocket.CONNECTING) waiting.push(...commands);
  else if (socket?.readyState === WebSocket.OPEN) for (const command of commands) socket.send(command);
}
