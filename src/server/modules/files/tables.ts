export type FilePurpose = 'resume' | 'image' | 'video';

export interface FileTables {
  files: {
    id: string;
    ownerId: string | null;
    /** The site through which it was uploaded. */
    siteId: string | null;
    purpose: FilePurpose;
    name: string;
    contentType: string;
    size: number;
    sha256: string;
    createdAt: string;
  };
}

export type FileRow = FileTables['files'];
