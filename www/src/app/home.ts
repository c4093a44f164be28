export const home: {
  /** Where this copy of the playground is served from. An app that has bundled the elements serves none. */
  address?: string | undefined;
  /** Whether this page is the playground, so that a link to it is only a hash. */
  isThisPage?: boolean;
} = {};
