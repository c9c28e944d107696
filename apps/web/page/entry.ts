// The page and its worker load one script, as both need the program's glue.
if (typeof document === "undefined") import("./sound-worker.ts");
else import("./main.ts");
