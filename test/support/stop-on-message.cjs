// Windows ends a process outright when another sends it a signal, so there a test sends the signal's name instead.
process.on('message', (signal) => process.emit(signal));
process.channel?.unref();
