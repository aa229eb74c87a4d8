// Telling an iPhone or an iPad from other devices, in the page and in the worker.

/** @param {boolean} hasTouch an iPad calls itself a Mac, and a worker can't see this for itself */
export const runsIos = (hasTouch) =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) || (hasTouch && /Mac/.test(navigator.userAgent));
