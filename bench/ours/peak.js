process.on('exit', () => console.log('\npeak', process.resourceUsage().maxRSS / 1024));
