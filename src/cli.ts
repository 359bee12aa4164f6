#!/usr/bin/env node
import { runCli } from "./cli/run-cli.ts";
import { runProcess } from "./util/runtime.ts";

void runProcess((runtime) => runCli(process.argv.slice(2), runtime));
