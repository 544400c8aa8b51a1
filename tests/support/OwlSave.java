import java.io.File;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.formats.*;
import org.semanticweb.owlapi.model.*;

/** Saves each file beside itself in every syntax that Protégé offers for OWL. */
public class OwlSave {
    public static void main(String[] files) throws Exception {
        for (String file : files) {
            OWLOntologyManager manager = OWLManager.createOWLOntologyManager();
            OWLOntology ontology = manager.loadOntologyFromOntologyDocument(new File(file));
            OWLDocumentFormat[] formats = {
                new RDFXMLDocumentFormat(), new TurtleDocumentFormat(), new OWLXMLDocumentFormat(),
                new FunctionalSyntaxDocumentFormat(), new ManchesterSyntaxDocumentFormat(),
                new RDFJsonLDDocumentFormat(),
            };
            for (OWLDocumentFormat format : formats) {
                if (format instanceof PrefixDocumentFormat prefixed) {
                    prefixed.copyPrefixesFrom((PrefixDocumentFormat) manager.getOntologyFormat(ontology));
                }
                String syntax = format.getClass().getSimpleName().replace("DocumentFormat", "");
                manager.saveOntology(ontology, format, IRI.create(new File(file + "." + syntax + ".owl")));
            }
        }
    }
}
