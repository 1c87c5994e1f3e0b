// The other end of `Service` in deno.py: one JSON request a line, one JSON reply a line.
import process from "node:process";
import { createInterface } from "node:readline";

export async function serve<Request>(answer: (request: Request) => unknown): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    try {
      console.log(JSON.stringify({ answer: await answer(JSON.parse(line)) }));
    } catch (error) {
      console.log(JSON.stringify({ error: String(error) }));
    }
  }
}
