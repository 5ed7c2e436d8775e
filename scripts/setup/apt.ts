import { spawnSync } from "node:child_process";
import { createInterface } from "node:readline/promises";

/** The computer as the set-up sees it. */
export interface Host {
  isRoot: boolean;
  /** Absent without a terminal. */
  confirm?: (question: string) => Promise<boolean>;
  /** Runs a program in view of the user, and tells whether it succeeded. */
  run: (command: string[]) => boolean;
  /** A program's output, or undefined if it is missing or fails. */
  query: (command: string[]) => string | undefined;
  say: (message: string) => void;
}

async function confirmAtTerminal(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.on("SIGINT", () => process.exit(130));
  const endOfInput = new Promise<string>((resolve) => terminal.once("close", () => resolve("no")));
  const answer = await Promise.race([terminal.question(`${question} [Y/n] `).catch(() => "no"), endOfInput]);
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

export const thisHost: Host = {
  isRoot: process.getuid?.() === 0,
  confirm: process.stdin.isTTY && process.stderr.isTTY ? confirmAtTerminal : undefined,
  run: ([program, ...args]) => spawnSync(program, args, { stdio: ["inherit", 2, 2] }).status === 0,
  query([program, ...args]) {
    const env = { ...process.env, LC_ALL: "C" };
    const { status, stdout } = spawnSync(program, args, { encoding: "utf8", env });
    return status === 0 ? stdout : undefined;
  },
  say: (message) => console.error(message),
};

export function hasApt(host: Host): boolean {
  return host.query(["dpkg-query", "--status", "apt"]) !== undefined;
}

/** True if apt's lists show that it has no real package of that name, as with `chromium` on Ubuntu. */
export function aptLacks(host: Host, name: string): boolean {
  return /Candidate: (\(none\)|.*snap)/.test(host.query(["apt-cache", "policy", name]) ?? "");
}

function aptKnows(host: Host, name: string): boolean {
  return Boolean(host.query(["apt-cache", "policy", name]));
}

/** What to put before a command to run it as root, or undefined if we may not. */
async function rootPrefix(host: Host, packages: string[]): Promise<string[] | undefined> {
  if (host.confirm && !(await host.confirm(`Install ${packages.join(" ")} with apt?`))) return undefined;
  if (host.isRoot) return [];
  if (host.confirm) return ["sudo"];
  return host.query(["sudo", "-n", "true"]) === undefined ? undefined : ["sudo", "-n"];
}

/** Installs those of the packages that apt offers, if the user agrees or no password is needed. */
export async function installWithApt(host: Host, packages: string[]): Promise<void> {
  const prefix = await rootPrefix(host, packages);
  if (!prefix) return;
  const aptGet = [...prefix, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  host.say(`Installing ${packages.join(" ")}...`);
  // One unreachable source fails the update, but the others may still serve.
  host.run([...aptGet, "update"]);
  const offered = packages.filter((name) => aptKnows(host, name) && !aptLacks(host, name));
  if (offered.length === 0) return;
  host.run([
    ...aptGet,
    "-o",
    "DPkg::Lock::Timeout=120",
    "install",
    "-y",
    "--no-install-recommends",
    ...offered,
  ]);
}
