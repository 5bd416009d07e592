import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { invitations } from "../../../src/cli/serve/addresses";
import { eventually, freePort, scratchFolder, serving } from "../command";
import { open, visit } from "./visitor";

const askWhy = (port, origin) => fetch(`http://127.0.0.1:${port}/arena`, { method: "POST", headers: { origin } });

test("a refusal is explained once in the log, and to a page that asks", async () => {
  const { ports, log } = await serving();
  await once(open(ports.web, { origin: "https://games.example" }), "error");
  const refused = await askWhy(ports.web, "https://games.example");
  const reason = (await refused.text()).trim();
  expect([refused.status, reason]).toEqual([403, expect.stringMatching(/games\.example.*127\.0\.0\.1.*Host header/)]);
  expect((await askWhy(ports.web, `http://127.0.0.1:${ports.web}`)).status).toBe(426);
  await eventually(() =>
    expect(log().map(({ outcome }) => outcome)).toEqual([`refused: ${reason}`, expect.stringMatching(/Upgrade/)]),
  );
});

test("only a page at the server itself is told the server's addresses", async () => {
  const { ports } = await serving();
  expect((await visit(ports.web)).invitations).toEqual([]);
  const proxied = { origin: "https://games.example", headers: { Host: "games.example" } };
  expect((await visit(ports.web, proxied)).invitations).toBeUndefined();
  expect(invitations("192.0.2.7", { web: 80, snake: 23 })).toEqual([
    { page: "http://192.0.2.7:80/", telnet: "telnet 192.0.2.7 23" },
  ]);
});

test.runIf(spawnSync("nginx", ["-v"]).status === 0)(
  "the manual's nginx lets the page in, and a stock one is told why not",
  async () => {
    const { ports, log } = await serving();
    const [, example] = /```nginx\n(.*?)```/s.exec(readFileSync("docs/hosting.md", "utf8"));
    const [folder, good, stock] = [scratchFolder(), await freePort(), await freePort()];
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
    writeFileSync(
      join(folder, "nginx.conf"),
      `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${temporary.join(" ")}
      server { listen 127.0.0.1:${good}; ${example.replace("8080", ports.web)} }
      server { listen 127.0.0.1:${stock}; location / { proxy_pass http://127.0.0.1:${ports.web}; } }
    }`,
    );
    const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
    onTestFinished(() => void nginx.kill("SIGKILL"));
    await eventually(async () => expect((await fetch(`http://127.0.0.1:${good}/`)).status).toBe(200));
    expect((await visit(good)).world.width).toBe(80);
    await once(open(stock), "error");
    await eventually(() => expect(log()[0].outcome).toMatch(/Host header/));
  },
);
