import java.io.File;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.io.RDFParserMetaData;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyManager;
import org.semanticweb.owlapi.profiles.OWL2DLProfile;

/** Loads each file as Protégé does, and prints its logical axioms and its OWL 2 DL violations. */
public class OwlProfile {
    public static void main(String[] files) throws Exception {
        for (String file : files) {
            OWLOntologyManager manager = OWLManager.createOWLOntologyManager();
            OWLOntology ontology = manager.loadOntologyFromOntologyDocument(new File(file));
            System.out.println(file + "\taxioms\t" + ontology.getLogicalAxiomCount());
            for (Object violation : new OWL2DLProfile().checkOntology(ontology).getViolations()) {
                report(file, violation);
            }
            Object loading = manager.getOntologyFormat(ontology).getOntologyLoaderMetaData();
            if (loading instanceof RDFParserMetaData rdf) {
                rdf.getUnparsedTriples().forEach(triple -> report(file, "unparsed: " + triple));
            }
        }
    }

    private static void report(String file, Object problem) {
        System.out.println(file + "\tproblem\t" + problem.toString().replaceAll("\\s+", " "));
    }
}
