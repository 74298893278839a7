/**
 * A worker leaves the script here, as the modules that follow need a window. A module cannot
 * return, so the build puts `return` in place of this call.
 */
declare const CHALKTRACE_END: () => void;

if (typeof document === 'undefined') CHALKTRACE_END();

export {};
