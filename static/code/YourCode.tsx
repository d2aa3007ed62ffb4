export default function YourCode(): null {
  return null;
}
