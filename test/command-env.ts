/** For running the command. It needs no certificates, and Node would read them at every start. */
export const PLAIN_ENV = {
  ...process.env,
  NO_COLOR: undefined,
  FORCE_COLOR: undefined,
  NODE_EXTRA_CA_CERTS: undefined,
};
