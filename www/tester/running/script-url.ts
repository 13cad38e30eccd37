/** WebKit lets a worker with no origin load no `blob:` address, not even its own. */
export const scriptUrl = (source: string) =>
  `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
