export const SETUP_SCRIPT = ".github/agent-registry-setup.sh";
