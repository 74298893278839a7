declare module '*?listing' {
  const listing: import('$lib/stage/scene').Listing;
  export default listing;
}
