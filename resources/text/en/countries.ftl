# Countries and their flags.
