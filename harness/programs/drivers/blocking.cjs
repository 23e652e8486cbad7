// Loaded before each JavaScript program. Node queues what a full pipe does not take, and drops the
// queue at process.exit(). A judge gives it a file, which takes everything at once.
const { _handle: pipe } = process.stdout;
if (pipe && pipe.setBlocking) pipe.setBlocking(true);
