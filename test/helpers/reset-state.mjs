// With `isolate: false`, all tests of a worker share the modules' state.
import { beforeEach } from "vitest";
import { clearCredentials } from "../../src/util/secrets.ts";

beforeEach(clearCredentials);
