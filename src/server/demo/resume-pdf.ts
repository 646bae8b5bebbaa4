export type ResumeLine = string | { bold: string; size: number };

/** A one-page PDF: a name in large type, then lines of Latin-1 text. */
export function resumePdf(name: string, lines: ResumeLine[]): Buffer {
  const show = (line: string): string => `(${line.replace(/[\\()]/g, '\\$&')}) Tj T*`;
  const draw = (line: ResumeLine): string =>
    typeof line === 'string'
      ? show(line)
      : `/F2 ${line.size} Tf ${line.size + 6} TL ${show(line.bold)} /F1 12 Tf 16 TL`;
  const content = `BT /F1 22 Tf 28 TL 60 780 Td ${show(name)} /F1 12 Tf 16 TL ${lines.map(draw).join(' ')} ET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R /F2 6 0 R >> >> >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>',
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica-Bold /Encoding /WinAnsiEncoding >>',
  ];
  let pdf = '%PDF-1.4\n%\xe2\xe3\xcf\xd3\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, position) => {
    index += `${String(pdf.length).padStart(10, '0')} 00000 n \n`;
    pdf += `${position + 1} 0 obj\n${object}\nendobj\n`;
  });
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${pdf.length}\n%%EOF\n`;
  return Buffer.from(pdf + index + trailer, 'latin1');
}
