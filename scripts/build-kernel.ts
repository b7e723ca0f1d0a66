export async function buildKernel(): Promise<void> {}

export const main = buildKernel;
