calls: [{call: archive.lend, args: {id: 0}}]
