export const CodePanel = () => null;
