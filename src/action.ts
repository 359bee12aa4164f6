import { runAction } from "./action/run-action.ts";
import { runProcess } from "./util/runtime.ts";

void runProcess(runAction);
